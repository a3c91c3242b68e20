from django.urls import path

from seep_site.account import learner_views, views

urlpatterns = [
    path("", views.account, name="account"),
    path("learners/", learner_views.who_is_playing, name="learners"),
    path("link/", views.link, name="account-link"),
    path("link/<str:typed>/", views.open_link, name="account-open"),
    path("download/", views.download, name="account-download"),
    path("load/", views.load, name="account-load"),
    path("delete/", views.delete, name="account-delete"),
]
