# Reviews show it too, so the reader may be an onlooker.
hint-if-chased = These chances assume that everyone still to move plays only to catch up.
hint-seals-the-win = These are the chances of making the win certain in this turn.
