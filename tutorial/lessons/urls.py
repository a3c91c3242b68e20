from django.urls import path

from tutorial.lessons import views

urlpatterns = [
    path("", views.course_map, name="lessons"),
    path("<slug:lesson_slug>/", views.example, name="lesson"),
    path("<slug:lesson_slug>/recap/", views.recap, name="recap"),
    path("<slug:lesson_slug>/<slug:task_slug>/", views.task, name="task"),
]
