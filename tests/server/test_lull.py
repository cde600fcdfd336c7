import threading

import pytest

from pegwise.server.history.lull import Closed, Lull


def test_a_worker_stands_still_until_the_last_request_is_answered():
    lull, went_on = Lull(), threading.Event()
    worker = threading.Thread(target=lambda: (lull.wait(), went_on.set()))
    with lull.request():
        with lull.request():
            worker.start()
        assert not went_on.wait(0.05)
    worker.join()
    assert went_on.is_set()


def test_stopping_the_server_ends_a_wait_and_a_rest():
    lull = Lull()
    lull.close()
    with lull.request(), pytest.raises(Closed):
        lull.wait()
    with pytest.raises(Closed):
        lull.rest(3600)
