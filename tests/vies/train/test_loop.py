from vies.models.serialization import BUNDLED_MODEL_DIRECTORY, load_model
from vies.train.loop import train
from vies.train.settings import Settings


def test_train_keeps_initial_weights_when_validation_score_drops(corpus, tmp_path):
    result = train(Settings((corpus,), max_minutes=0.02, learning_rate=100), tmp_path, "cpu")
    assert not result.improved
    assert load_model(tmp_path).tagger.emit.weight.equal(load_model(BUNDLED_MODEL_DIRECTORY).tagger.emit.weight)
