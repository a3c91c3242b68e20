"""The URLs of the drill pages."""

from django.urls import path

from tutorial.drills import views

urlpatterns = [
    path("", views.drills, name="drills"),
    path("<slug:kind>/", views.new_drill, name="new-drill"),
    path("<slug:kind>/<int:level>/", views.new_drill, name="new-drill"),
    path("<slug:kind>/<int:level>/next/", views.next_drill, name="next-drill"),
    path("<slug:kind>/<int:level>/<int:seed>/", views.drill_page, name="drill"),
]
