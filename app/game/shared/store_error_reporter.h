#pragma once

#include "core/storage/sql/store_error.h"

#include <QObject>

#include <optional>

namespace duelo {

/** Turns the errors of repositories into warnings for the user, so that a presenter can continue without the value. */
class StoreErrorReporter : public QObject {
    Q_OBJECT

public:
    /** Reports the error of `result`. @return its value, or nothing after an error. An optional value is not nested. */
    template <typename T>
    auto check(StoreResult<T> result) -> decltype(std::optional(*std::move(result)))
    {
        if (result)
            return *std::move(result);
        report(result.error());
        return std::nullopt;
    }

    /** Reports the error of `result`. @return whether it succeeded. */
    bool check(const StoreResult<void> &result);

    /** As check(), for the save of an action or a practice answer: reports only the first of consecutive errors. */
    void checkSave(const StoreResult<void> &result);

    /** Whether the last save, or the last retry of the WriteQueue, failed. */
    bool isSaveFailing() const { return m_isSaveFailing; }

    /** Records the outcome of a retry of the WriteQueue. */
    void handleRetry(bool hasSucceeded) { m_isSaveFailing = !hasSucceeded; }

    /** False for damage, which the Store has repaired and describes in its own warning. */
    static bool isReportable(const StoreError &error) { return error.getCategory() != StoreError::Category::Damaged; }

signals:
    /** `message` must be shown to the user. */
    void warningRaised(const QString &message);

private:
    void report(const StoreError &error);

    bool m_isSaveFailing = false;
};

} // namespace duelo
