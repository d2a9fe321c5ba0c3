"""The popovers: each asks for what one action needs. None is imported until one is wanted."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablekeep_gui.features.sequence.forms.abilities import CeaseForm, UseForm, WhichUseForm
    from tablekeep_gui.features.sequence.forms.answer import AnswerForm
    from tablekeep_gui.features.sequence.forms.finishing import FinishForm
    from tablekeep_gui.features.sequence.forms.joining import (
        AddForm,
        InitiativeForm,
        WaitingForm,
        WaveForm,
    )
    from tablekeep_gui.features.sequence.forms.rulings import RulingForm
    from tablekeep_gui.features.sequence.forms.subjects import (
        ClearForm,
        DamageForm,
        EffectForm,
        GiveForm,
        HealForm,
        PaceForm,
        PoolForm,
    )
    from tablekeep_gui.features.sequence.forms.world import BreathForm, EnvironmentForm, TimeForm
else:

    def __getattr__(name):
        if name in __all__:
            for part in _PARTS:
                if form := getattr(import_module(f"{__name__}.{part}"), name, None):
                    return form
        raise AttributeError(name)


_PARTS = ("subjects", "abilities", "answer", "world", "rulings", "joining", "finishing")
__all__ = [
    "AddForm", "AnswerForm", "BreathForm", "CeaseForm", "ClearForm", "DamageForm", "EffectForm",
    "EnvironmentForm", "FinishForm", "GiveForm", "HealForm", "InitiativeForm", "PaceForm",
    "PoolForm", "RulingForm", "TimeForm", "UseForm", "WaitingForm", "WaveForm", "WhichUseForm",
]  # fmt: skip
