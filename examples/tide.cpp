// Predicts the tide from harmonic constituents: a subject that no vulnerability dataset covers.
#include <cmath>
#include <vector>

struct Constituent {
    double amplitude, speed, phase;
};

class TideGauge {
public:
    void add(Constituent constituent) { constituents_.push_back(constituent); }

    double heightAt(double hours) const {
        double metres = datum_;
        for (const auto &[amplitude, speed, phase] : constituents_)
            metres += amplitude * std::cos(speed * hours - phase);
        return metres;
    }

private:
    double datum_ = 0;
    std::vector<Constituent> constituents_;
};
