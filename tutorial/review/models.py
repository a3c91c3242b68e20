"""The stored judgements of players' moves."""

from django.db import models

from game.play.models import StoredDeal


class JudgedMove(models.Model):
    """The coach's judgement of one move. It is stored because it takes up to a second to make."""

    deal = models.ForeignKey(StoredDeal, models.CASCADE, related_name="judged")
    index = models.PositiveSmallIntegerField()  # in the deal's moves
    better = models.TextField()  # the best move, in notation
    cost = models.PositiveSmallIntegerField()
    sukki = models.BooleanField()
    version = models.PositiveSmallIntegerField(default=1)  # of the coach: see `judging.VERSION`
    # Versions 1 and 2 did not store the fields below.
    expected = models.SmallIntegerField(null=True)  # the final lead to expect, before the move
    rival = models.TextField(blank=True)  # the next best move, if this one was clearly better
    edge = models.PositiveSmallIntegerField(default=0)  # how many points better than `rival` it was
    idea = models.CharField(max_length=30, blank=True)  # an `Idea`: what kind of mistake it was
    in_full = models.BooleanField(default=True)  # False if it has had only the short search

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "index"], name="judged_once")]

    def __str__(self) -> str:
        return f"move {self.index} cost {self.cost}"
