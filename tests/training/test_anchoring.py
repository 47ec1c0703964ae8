"""The loss that holds meanings near the encoder's own."""

from random import Random

import pytest
import torch
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from recipes.general.anchoring import Anchor
from slotwise.models.stream.layout import FIRST_MEANING


def test_a_choice_costs_nothing_at_its_first_meaning_and_most_at_the_opposite(
    make_trainee, cab, cab_dialogues, tmp_path
):
    trainee = make_trainee()
    tokenizer = trainee.tokenizer
    sizes = {"hidden_size": 48, "num_hidden_layers": 1, "intermediate_size": 8}
    encoder = BertModel(BertConfig(vocab_size=tokenizer.get_vocab_size(), **sizes)).eval()
    encoder.save_pretrained(tmp_path)
    fast = PreTrainedTokenizerFast(tokenizer_object=tokenizer, cls_token="[CLS]", sep_token="[SEP]")
    fast.save_pretrained(tmp_path)

    def first_meaning(label):
        ids = batch["phrases"][..., 0].flatten()[label[label >= 0]]
        units = torch.nn.functional.normalize(encoder.get_input_embeddings()(ids), dim=-1)
        return FIRST_MEANING * encoder(ids[None]).last_hidden_state[0].mean(0) + units.mean(0)

    arrays = trainee.collate([trainee.encode(cab, cab_dialogues[2], Random(0))])
    batch = {key: torch.from_numpy(x) for key, x in arrays.items()}
    outputs, anchor = trainee.network(batch), Anchor(str(tmp_path))
    first = torch.stack([*map(first_meaning, batch["label_tokens"][batch["choices"][0]])])[None]
    unsaid = batch | {"spans": torch.full_like(batch["spans"], -1)}
    near, far = (anchor.loss(outputs._replace(choices=x), unsaid).item() for x in (first, -first))
    assert (near, far) == pytest.approx((0, 10), abs=1e-4)
    assert anchor.loss(outputs._replace(choices=first), batch) > 1  # the untrained values' words
