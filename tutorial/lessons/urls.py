"""The URLs of the lessons and of the learning paths."""

from django.urls import path

from tutorial.lessons import views
from tutorial.lessons.paths import finish_views, start_views, stop_views

urlpatterns = [
    path("", views.course_map, name="lessons"),
    path("<slug:lesson_slug>/", views.example, name="lesson"),
    path("<slug:lesson_slug>/recap/", views.recap, name="recap"),
    path("<slug:lesson_slug>/<slug:task_slug>/", views.task, name="task"),
]

path_patterns = [
    path("start/", start_views.question, name="start"),
    path("start/prove/", finish_views.placement, name="placement"),
    path("today/", start_views.todays_plan, name="plan"),
    path("weekend/", stop_views.family_map, name="family-path"),
    path("weekend/<slug:lesson_slug>/<slug:task_slug>/", stop_views.primer, name="stop"),
    path("weekend/<slug:lesson_slug>/<slug:task_slug>/task/", stop_views.task, name="stop-task"),
    path("check/<slug:name>/<int:number>/<int:variant>/", finish_views.check_task, name="check"),
    path("finish/<slug:name>/", finish_views.finish_line, name="finish"),
    path("finish/<slug:name>/card/", finish_views.award, name="award"),
]
