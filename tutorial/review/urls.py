"""The URLs of a deal's review."""

from django.urls import path

from tutorial.review import views

urlpatterns = [
    path("<uuid:baazi_id>/<int:number>/", views.overview, name="review"),
    path("<uuid:baazi_id>/<int:number>/<int:move>/", views.one_move, name="review-move"),
    path("<uuid:baazi_id>/<int:number>/<int:move>/why/", views.why, name="review-why"),
]
