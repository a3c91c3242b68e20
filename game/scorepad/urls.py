"""The score pad's URLs."""

from django.urls import path

from game.scorepad import views

urlpatterns = [
    path("", views.new_pad, name="pad"),
    path("<uuid:pad_id>/", views.sheet, name="pad-sheet"),
    path("watch/<slug:code>/", views.watch, name="pad-watch"),
    path("<uuid:pad_id>/share/", views.share, name="pad-share"),
    path("<uuid:pad_id>/change/", views.change, name="pad-change"),
    path("<uuid:pad_id>/<int:number>/", views.deal, name="pad-deal"),
]
