#pragma once

#include "ui/window/page.h"

namespace duelo {

/** Offers to save a backup and to restore one, and says what the file holds. */
class BackupScreen : public Page {
    Q_OBJECT

public:
    /** The focus starts on the button that saves. */
    BackupScreen();

    /** The warning that a backup holds students' data and the private key. */
    static QString getPrivacyNotice();

signals:
    /** The teacher asked to save a backup. */
    void saveRequested();

    /** The teacher asked to restore one. */
    void restoreRequested();
};

} // namespace duelo
