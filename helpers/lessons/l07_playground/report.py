"""The sentences of the playground's read-out."""

from markupsafe import Markup

from helpers.labs.readout import bold, fill, number, scientific, sentences
from helpers.language import _
from helpers.lessons.l07_playground.controls import ERASER
from helpers.lessons.l07_playground.drawn_points import MAX_ROWS
from helpers.lessons.l07_playground.neuron_views import NeuronIndex
from helpers.lessons.l07_playground.pictures import feature_names
from helpers.lessons.l07_playground.trainer import MAX_EPOCHS, Trainer


def progress(trainer: Trainer) -> Markup:
    """Return a paragraph with the epoch, the costs and the mistakes of this `trainer`."""
    training, validation = trainer.rows
    training_cost, validation_cost = trainer.costs[-1]
    training_mistakes, validation_mistakes = trainer.mistakes()
    training_text = _("Training: cost {cost}, {wrong} of {rows} wrong.")
    validation_text = _("Validation: cost {cost}, {wrong} of {rows} wrong.")
    return sentences(
        fill(_("Epoch {epoch}."), epoch=bold(trainer.epoch)),
        _result(training_text, training_cost, training_mistakes, len(training.t)),
        _result(validation_text, validation_cost, validation_mistakes, len(validation.t)),
    )


def settings(trainer: Trainer) -> str:
    """Return a summary of the net and the training settings of this `trainer`."""
    model = trainer.settings
    assert isinstance(model.learning_rate, float)
    layer_sizes = [layer.size for layer in trainer.network.layers]
    sizes = [len(model.features), *layer_sizes]

    if model.momentum:
        method = _("momentum {gamma}").format(gamma=model.momentum)
    else:
        methods = {"gd": _("plain descent"), "rprop": _("RPROP"), "adam": _("Adam")}
        method = methods[model.optimizer]
    if model.batch_size:
        batches = _("batches of {size}").format(size=model.batch_size)
    else:
        batches = _("all rows in a batch")

    text = _("{sizes}, {count} parameters; {method}, η = {eta}, {batches}, {kind} decay {decay:g}.")
    if not model.hidden and model.activation != "tanh":
        text += " " + _("Only hidden neurons are {activation}; the output is always a tanh.")
    return text.format(
        activation=model.activation,
        sizes="-".join(map(str, sizes)),
        count=trainer.network.size,
        method=method,
        eta=scientific(model.learning_rate),
        batches=batches,
        kind=model.penalty.upper(),
        decay=model.decay,
    )


def obstacle(trainer: Trainer) -> str:
    """Return what keeps the net of this `trainer` from learning, or "" if nothing does."""
    t = trainer.rows.training.t
    if trainer.has_diverged:
        return _("Training has diverged, and stopped. Lower η, and press Rewind.")
    if not trainer.settings.features:
        return _("The net has no features to read. Tick at least one.")
    if len(t) == 0:
        return _("There are no training points. Draw some in the second picture.")
    if len(set(t)) == 1:
        return _("There is only one class, so the net learns to give all the same verdict.")
    if trainer.epoch == MAX_EPOCHS:
        return _("The playground stops at {most} epochs. Press Rewind.").format(most=MAX_EPOCHS)
    return ""


def chosen_neuron(trainer: Trainer, chosen: NeuronIndex) -> str:
    """Return a sentence that names the `chosen` feature or hidden neuron of the `trainer`."""
    if chosen.layer == 0:
        name = feature_names(trainer)[chosen.neuron]
        return _("The second picture shows the feature {name}.").format(name=name)
    text = _("The second picture shows neuron {neuron} of hidden layer {layer}.")
    return text.format(neuron=chosen.neuron + 1, layer=chosen.layer)


def tool_hint(tool: int, is_full: bool) -> str:
    """Return what a drag does with this `tool`. If the plane `is_full`, nothing can be drawn."""
    if tool == ERASER:
        return _("Drag over points to erase them.")
    if is_full:
        return _("There is room for {most} points only.").format(most=MAX_ROWS)
    return _("Drag to draw {mark}.").format(mark="▲" if tool > 0 else "●")


def _result(text: str, cost: float, mistakes: int, rows: int) -> str:
    if rows == 0:
        return ""
    return fill(text, cost=bold(number(cost, 3)), wrong=bold(mistakes), rows=rows)
