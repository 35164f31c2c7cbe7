#pragma once

#include "core/match/rules.h"
#include "core/model/player/character.h"

#include <functional>

namespace duelo {

/** One illustrated rule on a mode's help page. */
class HelpPoint {
public:
    /** `symbol` names a picture in resources/art/symbols. */
    HelpPoint(QString symbol, QString title, QString text)
        : m_symbol(std::move(symbol)), m_title(std::move(title)), m_text(std::move(text))
    {
    }

    /** The name of the picture. */
    const QString &getSymbol() const { return m_symbol; }

    /** Two or three words. */
    const QString &getTitle() const { return m_title; }

    /** The rule, with numbers taken from the constants that the Rules use. */
    const QString &getText() const { return m_text; }

private:
    QString m_symbol;
    QString m_title;
    QString m_text;
};

/** The descriptor of a mode, for menus, help and storage: its translated texts and a factory for its Rules. */
class Mode {
public:
    /** Creates the Rules of one match. */
    using Factory = std::function<std::unique_ptr<Rules>(const MatchSetup &)>;

    /** Formats a character's stats in a mode. */
    using TraitsFormatter = std::function<QString(const Character &)>;

    /** Formats `life` for the mode's life bars. */
    using LifeFormatter = std::function<QString(int life)>;

    /** Raise `version` whenever the same seed and actions would give a different match; see findMode(). */
    Mode(QString id, int version, Factory factory)
        : m_id(std::move(id)), m_version(version), m_factory(std::move(factory))
    {
    }

    /** Stored and never translated, such as "classic". */
    const QString &getId() const { return m_id; }

    /** The version of the rules, which a saved match records. */
    int getVersion() const { return m_version; }

    /** New rules for one match. */
    std::unique_ptr<Rules> createRules(const MatchSetup &setup) const { return m_factory(setup); }

    /** Sets what the mode's card shows. */
    void setCard(const QString &symbol, const QString &name, const QString &tagline, const QString &duration)
    {
        m_symbol = symbol;
        m_name = name;
        m_tagline = tagline;
        m_duration = duration;
    }

    /** The name of the picture on its card. */
    const QString &getSymbol() const { return m_symbol; }

    /** The translated display name. */
    const QString &getName() const { return m_name; }

    /** A one-sentence description. */
    const QString &getTagline() const { return m_tagline; }

    /** How long a match takes, in a few words. */
    const QString &getDuration() const { return m_duration; }

    /** Its help page: six points at most, so that it fits one screen. */
    const QList<HelpPoint> &getHelpPoints() const { return m_helpPoints; }

    /** Adds a point to the help page. */
    void addHelpPoint(const QString &symbol, const QString &title, const QString &text)
    {
        m_helpPoints.append({symbol, title, text});
    }

    /** Three short points that explain the win condition. */
    const QList<HelpPoint> &getGoalPoints() const { return m_goalPoints; }

    /** Adds a point to getGoalPoints(). */
    void addGoalPoint(const QString &symbol, const QString &title, const QString &text)
    {
        m_goalPoints.append({symbol, title, text});
    }

    /** The selectable lengths; empty if only the rules end a match. */
    const QList<int> &getLengths() const { return m_lengths; }

    /** The preselected length. */
    int getDefaultLength() const { return m_defaultLength; }

    /** Sets the selectable `lengths` and the `preferred` default. */
    void setLengths(const QList<int> &lengths, int preferred)
    {
        m_lengths = lengths;
        m_defaultLength = preferred;
    }

    /** The typical question count of an open-ended match; the Dealer's levels rise over that many. */
    int getTypicalLength() const { return m_typicalLength; }

    /** Sets getTypicalLength(). */
    void setTypicalLength(int length) { m_typicalLength = length; }

    /** The questions of a round, in a mode whose players choose each round's topic; 0 in any other. */
    int getRoundLength() const { return m_roundLength; }

    /** Sets getRoundLength(). */
    void setRoundLength(int length) { m_roundLength = length; }

    /** Whether both seats answer each question in secret, so that its Rules get applySimultaneousAnswers(). */
    bool isSimultaneous() const { return m_simultaneous; }

    /** Sets isSimultaneous(). */
    void setSimultaneous(bool simultaneous) { m_simultaneous = simultaneous; }

    /** Whether the rules require confirming each answer, regardless of the user's setting. */
    bool isConfirmationRequired() const { return m_confirmationRequired; }

    /** Sets isConfirmationRequired(). */
    void setConfirmationRequired(bool required) { m_confirmationRequired = required; }

    /** Whether the players are allies, so that a match seldom names one winner. */
    bool isCooperative() const { return m_cooperative; }

    /** Sets isCooperative(). */
    void setCooperative(bool cooperative) { m_cooperative = cooperative; }

    /** The stats line for the card of `character`; empty if characters differ only in appearance. */
    QString formatTraits(const Character &character) const
    {
        return m_traitsFormatter ? m_traitsFormatter(character) : QString();
    }

    /** Sets the function behind formatTraits(). */
    void setTraitsFormatter(const TraitsFormatter &formatter) { m_traitsFormatter = formatter; }

    /** Sets the life text of a `combatant` loaded from storage, in the current language. */
    void applyLifeText(Combatant &combatant) const
    {
        if (m_lifeFormatter)
            combatant.setLifeText(m_lifeFormatter(combatant.getLife()));
    }

    /** Replaces the default life format, "12/20". */
    void setLifeFormatter(const LifeFormatter &formatter) { m_lifeFormatter = formatter; }

private:
    QString m_id;
    int m_version;
    Factory m_factory;
    QString m_symbol;
    QString m_name;
    QString m_tagline;
    QString m_duration;
    QList<HelpPoint> m_helpPoints;
    QList<HelpPoint> m_goalPoints;
    QList<int> m_lengths;
    int m_defaultLength = MatchSetup::Unlimited;
    int m_typicalLength = 0;
    int m_roundLength = 0;
    bool m_simultaneous = false;
    bool m_confirmationRequired = false;
    bool m_cooperative = false;
    TraitsFormatter m_traitsFormatter;
    LifeFormatter m_lifeFormatter;
};

} // namespace duelo
