"""The words of the site's own pages."""

from helpers.language import _


def for_pages() -> dict[str, str]:
    """Return the texts in the current language, by the names that templates and scripts use."""
    return {
        # The front page
        "headline": _("How does a machine learn?"),
        "about": _(
            "This course begins with one neuron that tells dangerous from harmless animals. It "
            "leads through backpropagation to support vector machines, and ends with your own "
            "data. Every formula is derived, and you can move every number."
        ),
        "needs": _(
            "You need to know what a derivative is. There is nothing to install, and no account."
        ),
        "begin": _("Begin the course"),
        "caption": _(
            "Every lesson has labs like this one, which answer as you move their controls."
        ),
        "lessons": _("The lessons"),
        "minutes": _("min"),
        "yourWork": _("Your work stays with you"),
        "privacy": _(
            "Python runs inside your browser. This site contacts no other server, sets no cookie, "
            "and sends none of your answers or data anywhere. Your answers are kept in this "
            "browser. Download them now and then, because a browser may clear its storage."
        ),
        "licences": _("Licences"),
        # The toolbar and its menu
        "allLessons": _("All lessons"),
        "run": _("Run the cell"),
        "stop": _("Stop"),
        "menu": _("Menu"),
        "addCell": _("Add a cell below"),
        "restoreCell": _("Restore this cell"),
        "runAll": _("Run all cells"),
        "download": _("Download my work"),
        "load": _("Load my work"),
        "clear": _("Clear this device"),
        # Messages
        "loading": _("The labs are loading. You can begin to read."),
        "computing": _("Computing ..."),
        "close": _("Close"),
        "confirmRestore": _("Discard your changes to this cell?"),
        "confirmClear": _(
            "Delete all answers that this site has kept on this device? Download them first if "
            "you still need them."
        ),
        "loaded": _(
            "Your work is loaded. Where this device had another answer, you now have both."
        ),
        "notWork": _(
            "That file is damaged, or is not a download of your work. Nothing has changed."
        ),
        "newerWork": _("That file comes from a newer version of this site. Nothing has changed."),
        "noStorage": _(
            "This browser will not keep your answers. Use the menu to download your work before "
            "you leave this lesson."
        ),
        "updated": _(
            "This lesson has been updated. Where you had changed an updated cell, your version "
            "now stands in a cell of its own below it."
        ),
        "stopped": _(
            "Python has been restarted, and your answers are kept. The cells that you have changed "
            "have not been run again. Look for an endless loop in them before you run them."
        ),
        "died": _("Python has crashed. Your answers are kept. Reload the page to go on."),
        "failed": _(
            "The labs could not start. Check the network, and reload the page. If that does not "
            "help, the browser may be too old."
        ),
        "offline": _("There is no network, so this is the copy from your last visit."),
        "needsScript": _("The labs need JavaScript. Without it, you can still read the lesson."),
    }
