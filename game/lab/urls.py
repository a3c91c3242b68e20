from django.urls import path

from game.lab import lines, views

urlpatterns = [
    path("", views.lab, name="lab"),
    path("set-up/", views.set_up, name="lab-set-up"),
    path("lines/", lines.two_lines, name="lab-lines"),
]
