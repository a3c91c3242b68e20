from django.urls import path

from tutorial.puzzles import views

urlpatterns = [
    path("", views.puzzle_list, name="puzzles"),
    path("<slug:puzzle_id>/", views.puzzle_page, name="puzzle"),
]
