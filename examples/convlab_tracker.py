"""The tracker by itself, called as ConvLab-3 calls it.

    python examples/convlab_tracker.py

In ConvLab: PipelineAgent(nlu=None, dst=SlotwiseDST(), policy=policy, nlg=nlg, name="sys")
"""

from slotwise.integrations.convlab import SlotwiseDST

dst = SlotwiseDST()
dst.init_session()
dst.update_turn(None, "I am after a cheap hotel in the north.")
state = dst.update_turn("How many nights will you stay?", "3 nights, starting on friday.")
print(state["belief_state"]["hotel"])
