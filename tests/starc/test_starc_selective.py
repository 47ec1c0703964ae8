"""Selective backpropagation spares easy questions, and leaves the mean gradient as it is."""

import pytest
import torch

from slotwise.models.starc import selective
from slotwise.models.starc.examples import CHOICE, SPAN, choice_example, span_example
from slotwise.models.starc.passage import Said
from slotwise.models.starc.trainee import StarcTrainee
from slotwise.models.starc.weights import from_encoder


def test_the_chance_grows_with_the_loss_and_the_hardest_is_certain():
    assert selective.chances_of(torch.tensor([0, 0.15, 0.3, 5])).tolist() == pytest.approx(
        [0.03, 0.5, 1, 1]
    )
    assert selective.chances_of(torch.tensor([0, 0.001])).tolist() == pytest.approx([0.03, 1])


@pytest.fixture(params=[SPAN, CHOICE])
def gradient(request, encoder, monkeypatch):
    """Of two questions, of which the second is read again one time in four."""
    monkeypatch.setattr(selective, "chances_of", lambda _: torch.tensor([1, 0.25]))
    torch.manual_seed(0)
    answerer = from_encoder(request.param, encoder)
    trainee, layout = StarcTrainee({request.param: answerer}, {}, []), answerer.layout
    passage = layout.passage([Said(0, "user", "A van to York")])
    asked = [(layout, question, passage, passage.windows[0]) for question in ("Car?", "To where?")]
    if request.param == SPAN:
        examples = map(span_example, *zip(*asked, strict=True), [[range(3, 4)], [range(5, 6)]])
    else:
        choices = [["van", "saloon"], ["york", "hull", "leeds"]]
        examples = map(choice_example, *zip(*asked, strict=True), choices)
    examples, network = list(examples), trainee.network.eval()

    def of(luck, *, rounded=False):
        arrays = trainee.collate([example._replace(luck=luck) for example in examples])
        batch = {key: torch.from_numpy(x) for key, x in arrays.items()}
        network.zero_grad()
        with torch.autocast("cpu", torch.bfloat16, enabled=rounded):
            outputs = network(batch)
        trainee.loss(outputs, batch).backward()
        return torch.cat([x.grad.flatten() for x in network.parameters() if x.requires_grad])

    return of


def test_the_mean_gradient_is_the_whole_batchs(gradient):
    whole, kept, spared = gradient(None), gradient(0.2), gradient(0.3)
    assert not torch.allclose(kept, spared, atol=1e-3)
    torch.testing.assert_close(0.25 * kept + 0.75 * spared, whole, atol=1e-5, rtol=1e-4)


def test_every_weight_has_a_gradient_in_bfloat16(gradient):
    assert torch.cosine_similarity(gradient(0.2, rounded=True), gradient(0.2), 0) > 0.95
