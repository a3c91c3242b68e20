"""What every request that changes something goes through."""

from game.players.guests import renew_guest_cookie

Posts = renew_guest_cookie
