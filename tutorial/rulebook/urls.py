"""The URLs of the rule book and of the questions about a family's rules."""

from django.urls import path

from tutorial.rulebook import family_views, views

urlpatterns = [
    path("", views.rule_book, name="rules"),
    path("summary/", views.summary, name="summary"),
    path("ask/", family_views.questions_to_ask, name="ask"),
    path("family/", family_views.answers, name="family"),
    path("family/<slug:switch>/", family_views.question, name="family-question"),
]
