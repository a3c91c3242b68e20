from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from seep_site import errors
from tutorial.lessons.urls import weekend_patterns
from tutorial.progress.views import home, progress

urlpatterns = i18n_patterns(
    path("", home, name="home"),
    path("progress/", progress, name="progress"),
    path("lessons/", include("tutorial.lessons.urls")),
    path("weekend/", include(weekend_patterns)),
    path("puzzles/", include("tutorial.puzzles.urls")),
    path("play/", include("game.play.urls")),
    path("review/", include("tutorial.review.urls")),
    path("lab/", include("game.lab.urls")),
    path("pad/", include("game.scorepad.urls")),
    path("rules/", include("tutorial.rulebook.urls")),
)

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
