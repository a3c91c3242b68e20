"""The URLs of a deal's review."""

from django.urls import path

from tutorial.review import try_it, views

urlpatterns = [
    path("<uuid:baazi_id>/<int:number>/", views.overview, name="review"),
    path("<uuid:baazi_id>/<int:number>/<int:move>/", views.on_the_board, name="review-move"),
    path("<uuid:baazi_id>/<int:number>/<int:move>/try/", try_it.try_it, name="review-try"),
]
