#pragma once

#include "ui/window/dialog.h"

class QProgressBar;

namespace duelo {

/** Tells that something long is going on, and how far it is. */
class ProgressDialog : public Dialog {
    Q_OBJECT

public:
    /** It has a "Cancel" if there is something to call for it; otherwise it ignores Esc, and stays until it is
     * dismissed. */
    ProgressDialog(QWidget *owner, const QString &title, const Reply &cancel);

    /** Fills the bar, from 0 to 100. The bar appears with the first call. */
    void setProgress(int percent);

private:
    QProgressBar *m_bar;
};

} // namespace duelo
