"""The URLs of the lessons, the weekend path, and the pages for choosing a path."""

from django.urls import path

from tutorial.lessons import path_views, views, weekend_views

urlpatterns = [
    path("", views.course_map, name="lessons"),
    path("<slug:lesson_slug>/", views.example, name="lesson"),
    path("<slug:lesson_slug>/recap/", views.recap, name="recap"),
    path("<slug:lesson_slug>/<slug:task_slug>/", views.task, name="task"),
]

weekend_patterns = [
    path("", weekend_views.overview, name="weekend"),
    path("<slug:lesson_slug>/<slug:task_slug>/", weekend_views.primer, name="weekend-primer"),
    path("<slug:lesson_slug>/<slug:task_slug>/task/", weekend_views.task, name="weekend-task"),
]

start_patterns = [
    path("", path_views.question, name="start"),
    path("prove/", path_views.prove, name="prove"),
    path("prove/<int:number>/", path_views.proof, name="proof"),
]
