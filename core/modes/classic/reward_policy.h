#pragma once

namespace duelo {

/** Strategy that computes a question's reward. To change the formula, pass another subclass to ClassicRules. */
class RewardPolicy {
public:
    /** Allows deletion through a base-class pointer. */
    virtual ~RewardPolicy() = default;

    /** Returns the coins for the 1-based `questionNumber` of the match. */
    virtual int computeReward(int questionNumber) const = 0;
};

/** A reward that increases linearly with the question number. */
class LinearReward : public RewardPolicy {
public:
    /** `first` is the reward of question 1, and `step` is the increase per question. */
    LinearReward(int first, int step) : m_first(first), m_step(step) {}

    /** Returns first + step * (`questionNumber` - 1). */
    int computeReward(int questionNumber) const override { return m_first + m_step * (questionNumber - 1); }

private:
    int m_first;
    int m_step;
};

} // namespace duelo
