"""The playground's read-out."""

from markupsafe import Markup

from helpers.datasets.dataset import Dataset
from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.lessons.l07_playground.training_run import MAX_EPOCHS, Run


def progress(run: Run, parts: tuple[Dataset, Dataset]) -> Markup:
    texts = (
        _("Training: cost {cost}, {wrong} of {rows} wrong."),
        _("Validation: cost {cost}, {wrong} of {rows} wrong."),
    )
    results = [
        fill(text, cost=bold(number(cost, 3)), wrong=bold(wrong), rows=len(part.t))
        for text, cost, wrong, part in zip(texts, run.costs[-1], run.mistakes(), parts, strict=True)
        if len(part.t)
    ]
    return sentences(fill(_("Epoch {epoch}."), epoch=bold(run.epoch)), *results)


def settings(run: Run) -> str:
    model = run.settings
    assert isinstance(model.learning_rate, float)
    sizes = [len(model.features), *(layer.size for layer in run.network.layers)]
    methods = {"gd": _("plain descent"), "rprop": _("RPROP"), "adam": _("Adam")}
    method = (
        _("momentum {gamma}").format(gamma=model.momentum)
        if model.momentum
        else methods[model.optimizer]
    )
    size = model.batch_size
    text = _("{sizes}, {count} parameters; {method}, η = {eta}, {batches}, {kind} decay {decay:g}.")
    if len(sizes) == 2 and model.activation != "tanh":
        text += " " + _("Only hidden neurons are {activation}; the output is always a tanh.")
    return text.format(
        activation=model.activation,
        sizes="-".join(map(str, sizes)),
        count=run.network.size,
        method=method,
        eta=scientific(model.learning_rate),
        batches=_("batches of {size}").format(size=size) if size else _("all rows in a batch"),
        kind=model.penalty.upper(),
        decay=model.decay,
    )


def obstacle(run: Run, training: Dataset) -> str:
    """What keeps the net from learning, if anything does."""
    if run.has_diverged:
        return _("Training has diverged, and stopped. Lower η, and press Rewind.")
    if not run.settings.features:
        return _("The net has no features to read. Tick at least one.")
    if len(training.t) == 0:
        return _("There are no training points. Draw some in the second picture.")
    if len(set(training.t)) == 1:
        return _("There is only one class, so the net learns to give all the same verdict.")
    if run.epoch == MAX_EPOCHS:
        return _("The playground stops at {most} epochs. Press Rewind.").format(most=MAX_EPOCHS)
    return ""
