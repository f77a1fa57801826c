from .bundled import DATA
from .classifiers.committee import Committee
from .classifiers.fisher import Fisher
from .classifiers.hopfield import Hopfield
from .classifiers.jordan import Jordan
from .classifiers.likelihood import LikelihoodRatio
from .classifiers.mlp import MLP
from .classifiers.neuron import Neuron
from .classifiers.rbf import RBFNetwork
from .classifiers.svm import SVM
from .code_texts import source_of
from .datasets.catalogue import load
from .datasets.dataset import Dataset
from .datasets.densities import distribution
from .datasets.recurrent import mean_digits, sea_temperatures
from .evaluation.analysis import Analysis
from .evaluation.comparison import compare
from .evaluation.curves import auc, roc
from .evaluation.exact import bound
from .evaluation.folds import cross_validate, out_of_fold
from .evaluation.intervals import auc_error, auc_interval
from .evaluation.tuning import Tuned
from .language import set_language
from .storage.models import load_model, save_model
from .storage.scores import export_scores
from .tables.reading import read_table

__version__: str

__all__ = [
    "DATA",
    "MLP",
    "SVM",
    "Analysis",
    "Committee",
    "Dataset",
    "Fisher",
    "Hopfield",
    "Jordan",
    "LikelihoodRatio",
    "Neuron",
    "RBFNetwork",
    "Tuned",
    "auc",
    "auc_error",
    "auc_interval",
    "bound",
    "compare",
    "cross_validate",
    "distribution",
    "export_scores",
    "load",
    "load_model",
    "mean_digits",
    "out_of_fold",
    "read_table",
    "roc",
    "save_model",
    "sea_temperatures",
    "set_language",
    "source_of",
]
