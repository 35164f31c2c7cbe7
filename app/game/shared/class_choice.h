#pragma once

#include "app/game/shared/store_error_reporter.h"
#include "core/storage/players/class_repository.h"
#include <QObject>
#include <optional>

namespace duelo {

class ClassPicker;
class SettingsFile;

/** The class that pickers, the ranking, tournaments and reports follow. It is kept in the settings. */
class ClassChoice : public QObject {
    Q_OBJECT

public:
    /** Who a picker is for. */
    enum class Audience {
        Students, ///< Archived classes are left out.
        Teacher,  ///< Every class.
    };

    /** The references must outlive it. */
    ClassChoice(SettingsFile &settings, ClassRepository classRepository, StoreErrorReporter &errors)
        : m_settings(settings), m_classRepository(classRepository), m_errors(errors)
    {
    }

    /** The id of the selected class; null for everyone. */
    QUuid getClassId() const;

    /** The label of the selected class; empty for everyone. */
    QString getLabel() const;

    /** The students of the selected class. */
    QList<Student> getStudents() const;

    /** The students of `classId`, or everyone if it is null; empty after an error. */
    QList<Student> getStudentsOf(const QUuid &classId) const;

    /** Every class that an audience may choose. */
    QList<SchoolClass> getClasses(Audience audience) const;

    /**
     * Fills `picker` and follows its selection. If it cannot offer the selected class, the selection becomes everyone.
     */
    void bindPicker(ClassPicker &picker, Audience audience);

private:
    void handlePickerChange();
    void selectClass(const QUuid &classId);

    SettingsFile &m_settings;
    ClassRepository m_classRepository;
    StoreErrorReporter &m_errors;
};

} // namespace duelo
