"""The URLs of the puzzle pages."""

from django.urls import path

from tutorial.puzzles import views

urlpatterns = [
    path("", views.puzzle_home, name="puzzles"),
    path("daily/", views.daily, name="daily"),
    path("missed/", views.missed, name="missed"),
    path("themes/", views.themes, name="themes"),
    path("themes/<slug:theme>/", views.theme_page, name="theme"),
    path("<slug:puzzle_id>/", views.puzzle_page, name="puzzle"),
]
