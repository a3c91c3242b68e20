from django.urls import path

from tutorial.rulebook import views

urlpatterns = [
    path("", views.rule_book, name="rules"),
    path("summary/", views.summary, name="summary"),
]
