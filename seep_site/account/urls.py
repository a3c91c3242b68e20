"""The URLs under `account/`."""

from django.urls import path

from seep_site.account import learner_views, link_views, views
from seep_site.standalone import hosted

urlpatterns = [
    path("", views.account, name="account"),
    path("learners/", learner_views.who_is_playing, name="learners"),
    path("name/", views.rename, name="account-name"),
    path("link/", link_views.link, name="account-link"),
    path("link/<str:typed>/", link_views.open_link, name="account-open"),
    path("download/", views.download, name="account-download"),
    path("load/", views.load, name="account-load"),
    path("load/<slug:key>/", views.loading, name="account-loading"),
    path("delete/", views.delete, name="account-delete"),
    path("keep/", hosted.keep, name="keep"),
    path("keep/progress/", hosted.progress),
    path("keep/send/<slug:tag>/", hosted.receive),
]
