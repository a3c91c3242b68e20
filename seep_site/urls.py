from django.conf.urls.i18n import i18n_patterns
from django.urls import URLPattern, URLResolver, include, path

from game.daily.views import daily_deal
from game.notices.views import notices
from seep_site import errors, offline
from seep_site.components import components
from seep_site.hosting.health import health
from seep_site.languages.spellings import spellings
from tutorial.lessons.urls import path_patterns
from tutorial.progress.views import home, progress

urlpatterns: list[URLPattern | URLResolver] = [
    path("health/", health),
    path("worker-<slug:language>.js", offline.worker, name="worker"),
    path("manifest-<slug:language>.json", offline.manifest, name="manifest"),
]
urlpatterns += i18n_patterns(
    path("", home, name="home"),
    path("progress/", progress, name="progress"),
    path("account/", include("seep_site.account.urls")),
    path("components/", components),
    path("offline/", offline.notice, name="offline"),
    path("offline/rules/", offline.rules_to_keep, name="offline-rules"),
    path("spellings.json", spellings, name="spellings"),
    path("lessons/", include("tutorial.lessons.urls")),
    path("", include(path_patterns)),
    path("puzzles/", include("tutorial.puzzles.urls")),
    path("drills/", include("tutorial.drills.urls")),
    path("play/daily/", daily_deal, name="daily-deal"),
    path("play/", include("game.play.urls")),
    path("circles/", include("game.circles.urls")),
    path("notices/", notices, name="notices"),
    path("review/", include("tutorial.review.urls")),
    path("lab/", include("game.lab.urls")),
    path("pad/", include("game.scorepad.urls")),
    path("rules/", include("tutorial.rulebook.urls")),
    path("", include("tutorial.teaching.urls")),
    path("", include("tutorial.classes.urls")),
)

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
