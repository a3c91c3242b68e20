from django.urls import path

from game.play import views

urlpatterns = [
    path("", views.lobby, name="play"),
    path("<uuid:baazi_id>/", views.baazi_page, name="baazi"),
    path("<uuid:baazi_id>/<int:number>/", views.score_sheet, name="score-sheet"),
]
