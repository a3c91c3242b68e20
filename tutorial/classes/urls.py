"""The URLs of classes, and of signing in with a pupil's card."""

from django.urls import path

from tutorial.classes import joining, pupil_views, signing_in, views, work_views

urlpatterns = [
    path("card/", signing_in.type_card, name="card"),
    path("card/<str:code>/", signing_in.scan_card, name="card-link"),
    path("classes/", views.classes, name="classes"),
    path("classes/next/", views.carry_on, name="class-work"),
    path("classes/sign-out/", signing_in.sign_out, name="card-sign-out"),
    path("classes/join/<str:code>/", joining.join, name="class-join"),
    path("classes/<uuid:class_id>/", views.class_page, name="class"),
    path("classes/<uuid:class_id>/spreadsheet/", views.spreadsheet, name="class-spreadsheet"),
    path("classes/<uuid:class_id>/deal/<int:task_id>/", views.deal, name="class-deal"),
    path("classes/<uuid:class_id>/pupils/", pupil_views.pupil_list, name="class-pupils"),
    path(
        "classes/<uuid:class_id>/pupils/<int:member_id>/",
        pupil_views.member_page,
        name="class-member",
    ),
    path("classes/<uuid:class_id>/cards/", pupil_views.cards, name="class-cards"),
    path("classes/<uuid:class_id>/work/", work_views.set_work, name="class-set-work"),
    path("classes/<uuid:class_id>/tasks/<int:task_id>/", work_views.task_page, name="class-task"),
    path("classes/<uuid:class_id>/tables/", work_views.table_page, name="class-tables"),
]
