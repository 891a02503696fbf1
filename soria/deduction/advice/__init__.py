"""What to ask. An estimate picks the questions of a game; small ones are compared exactly."""

from soria.deduction.advice.answers import Answer, answers, possible_envelopes, worst_case
from soria.deduction.advice.reasons import Advice, advise

__all__ = ["Advice", "Answer", "advise", "answers", "possible_envelopes", "worst_case"]
