"""The URLs of circles."""

from django.urls import path

from game.circles import game_views, join_views, views

urlpatterns = [
    path("", views.circles, name="circles"),
    path("join/<str:code>/", join_views.join, name="circle-join"),
    path("game/<uuid:baazi_id>/", game_views.circle_of_game, name="circle-of-game"),
    path("pad/<uuid:pad_id>/", game_views.circles_for_pad, name="circles-for-pad"),
    path("<uuid:circle_id>/", views.circle_page, name="circle"),
    path("<uuid:circle_id>/settings/", views.settings_page, name="circle-settings"),
    path("<uuid:circle_id>/new/", game_views.new_game, name="circle-new-game"),
    path("<uuid:circle_id>/pad/<uuid:pad_id>/", game_views.add_pad, name="circle-pad"),
    path("<uuid:circle_id>/watch/<uuid:baazi_id>/", game_views.watch, name="circle-watch"),
]
