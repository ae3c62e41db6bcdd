#pragma once

#include "tests/ui/approvals/screenrig.h"

namespace drawbridge::testing {

/// A screen whose server has rules for a team. "pay" needs a lead, "pay much" needs two, and "cancel" fails.
/// The screen is operator-1's, who is in no group until becomeALead(). lead-2 is at another desk.
struct OfficeRig : ScreenRig {
    static constexpr auto scenarios =
        "{when: ^pay much, steps: [{call: pay_out, args: {amount: 12500000, currency: VND,"
        "   items: [{name: Dripper, price: 8500000}, {name: Grinder, price: 4000000}]}}, {say: '{{result}}'}]},"
        "{when: ^pay, steps: [{call: pay_out, args: {amount: 500, currency: EUR}}, {say: '{{result}}'}]},"
        "{when: ^cancel, steps: [{call: cancel_plan, args: {plan: S-2207}}]},";
    static constexpr auto tools = "  cancel_plan: {title: Cancel a plan, error: Billing is down}\n"
                                  "  pay_out:\n"
                                  "    title: Pay out\n"
                                  "    result: 'paid {{args.amount}}'\n"
                                  "    rules: [{name: lead only, when: {amount: {above: 100}}, group: lead},\n"
                                  "            {name: four eyes, when: {amount: {above: 1000}}, approvals: 2},\n"
                                  "            {when: {amount: {above: 99000000}}, approval: deny}]\n";

    explicit OfficeRig(const QByteArray& rest = {}) : ScreenRig(scenarios, rest, tools)
    {
        signInAsALead(colleague, "lead-2");
    }

    void becomeALead() { signInAsALead(person, "lead-1"); }
    bool canPress(const QString& name) const { return named<QAbstractButton>(window, name)->isEnabled(); }
    /// All that the current row of the list with this name says.
    QString currentRowOf(const QString& list) const
    {
        return named<QListView>(window, list)->currentIndex().data(Qt::AccessibleTextRole).toString();
    }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    Operator colleague;

private:
    void signInAsALead(Operator& who, const QString& name) const
    {
        who.client.open(server.invitation(server.tokenInGroups(name, {"lead"})));
        who.reaches(operators::OperatorClient::State::Live);
    }
};

} // namespace drawbridge::testing
