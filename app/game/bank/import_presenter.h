#pragma once

#include "app/game/bank/bank_file.h"
#include "app/game/bank/mapping_store.h"
#include "app/game/bank/preview_reader.h"

#include <QTimer>
#include <functional>

namespace duelo {

class ImportScreen;
class Navigator;

/** Drives an ImportScreen: reloads the file when the user changes its options or picks another, and accepts it. */
class ImportPresenter : public QObject {
    Q_OBJECT

public:
    /** Pushes a preview of `file`, which is already read. The presenter becomes a child of that screen. */
    ImportPresenter(Navigator &navigator, const BankFile &file, BankFile activeFile, MappingStore mappings);

    /** Stores the corrections that are not stored yet. */
    ~ImportPresenter() override;

    /** The preview. */
    ImportScreen &getScreen() const { return *m_screen; }

signals:
    /** The user accepted `file`, including its errors. The preview is still the current screen. */
    void accepted(const duelo::BankFile &file);

    /** The user chose to edit `file`. The preview is still the current screen. */
    void editRequested(const duelo::BankFile &file);

    /** The user chose to append `file` to the active bank. The preview is still the current screen. */
    void addRequested(const duelo::BankFile &file);

private:
    void acceptFile();
    void open(const QString &path);
    void show(const BankFile &file, bool isNewFile);
    void applyCorrection(const ReadOptions &options);
    void stepHistory(QList<ReadOptions> &from, QList<ReadOptions> &to);
    void reread(const ReadOptions &options);
    void showCorrected(const BankFile &file);
    void saveMapping();
    void exportMapping();
    void ensureKeysConfirmed(const std::function<void()> &onReady);
    void saveAs(const std::function<void()> &onReady = {});

    ImportScreen *m_screen;
    BankFile m_file;
    BankFile m_activeFile;
    MappingStore m_mappings;
    PreviewReader m_reader;
    QTimer m_saveTimer;
    ReadOptions m_options; // Newer than those of m_file while m_reader is busy.
    QList<ReadOptions> m_undoOptions;
    QList<ReadOptions> m_redoOptions;
    std::function<void()> m_pendingAction;
};

} // namespace duelo
