"""The lab's URLs."""

from django.urls import path

from game.lab import views

urlpatterns = [
    path("", views.lab, name="lab"),
    path("set-up/", views.set_up, name="lab-set-up"),
    path("lines/", views.two_lines, name="lab-lines"),
]
