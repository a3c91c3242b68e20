"""The URLs of the lobby, invitations and games."""

from django.urls import path

from game.play.page import ending, joining, lobby, seats, views

urlpatterns = [
    path("", lobby.lobby, name="play"),
    path("invite/", lobby.lobby, {"inviting": True}, name="invite"),
    path("join/<str:code>/", joining.join, name="join"),
    path("<uuid:baazi_id>/", views.baazi_page, name="baazi"),
    path("<uuid:baazi_id>/seats/", seats.seats_page, name="seats"),
    path("<uuid:baazi_id>/<int:number>/", ending.score_sheet, name="score-sheet"),
    path("<uuid:baazi_id>/<int:number>/win/", ending.send_the_win, name="win"),
]
