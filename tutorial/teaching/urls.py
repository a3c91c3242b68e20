"""The URLs of the teachers' page, the worksheets and the projector view."""

from django.urls import path
from django.views.generic import RedirectView

from tutorial.teaching import meetings, projector, worksheets

urlpatterns = [
    path("teachers/", meetings.teachers, name="teachers"),
    path("worksheets/", RedirectView.as_view(pattern_name="teachers")),
    path("worksheets/<slug:lesson_slug>/", worksheets.worksheet, name="worksheet"),
    path("projector/puzzles/<slug:puzzle_id>/", projector.puzzle, name="project-puzzle"),
    path("projector/<slug:lesson_slug>/", projector.example, name="project-lesson"),
    path("projector/<slug:lesson_slug>/recap/", projector.recap, name="project-recap"),
    path("projector/<slug:lesson_slug>/<slug:task_slug>/", projector.task, name="project-task"),
]
