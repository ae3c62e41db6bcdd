#pragma once

#include "lib/model/page/node.h"
#include "lib/protocol/widget/widget.h"

#include <QHash>
#include <QObject>

namespace drawbridge::page {

/// Why a step failed, as the protocol words it. It is empty when the step was done.
using StepRefusal = std::optional<widget::Reason>;

/// The simulated page: its state, and what can be done to it. An agent reaches it through bridge.h, and a visitor
/// through the widgets. A Node is valid until the page next changes, so keep its id and not the node.
class Page : public QObject
{
    Q_OBJECT
public:
    static constexpr QSize headlessViewport{800, 600};
    /// Older entries of pressed() and of the address history are forgotten.
    static constexpr int maxHistory = 10'000;

    /// A description must have passed its validate(), as a loaded one has.
    explicit Page(Description description = {}, QObject* parent = nullptr);
    void load(Description description);
    /// Puts the page back as its description has it. The ids of rows' fields are not used again.
    void reset();

    const Description& description() const { return m_description; }
    QString language() const { return m_description.lang; }
    widget::SubmitPolicy submitPolicy() const { return m_description.submitPolicy; }

    QString url() const { return m_addresses.last(); }
    /// Changes only the address, as in a single-page site.
    void navigate(const QString& url);
    bool canGoBack() const { return m_addresses.size() > 1; }
    void goBack();

    QList<widget::Element> manifest() const;
    widget::KindCounts counts() const;
    widget::RowCounts rowCounts() const;
    /// The labels of the buttons and links pressed, by anyone, since the last reset.
    QStringList pressed() const { return m_pressed; }

    const Node& root() const { return *m_root; }
    /// What can be reached: the dialog on top, or else the whole page.
    const Node& scope() const { return *m_scope; }
    /// The shown elements of scope(), in reading order.
    QList<const Node*> reachable() const;
    /// The shown element with this id or `list[n].field` address; nullptr when there is none.
    const Node* find(const QString& target) const;
    /// Rises whenever something appears; see Node::appeared().
    int moment() const { return m_moment; }

    // These do what a visitor can do by hand. Batch decides which of them an agent may do.
    void setTexts(const Node& field, const QStringList& texts);
    void setChecked(const Node& checkbox, bool checked);
    StepRefusal press(const Node& button);
    void dismiss(const Node& dialog);
    /// A press that the server held and the visitor accepted. A page whose policy is `never` refuses a submit even so.
    widget::StepResult pressHeld(const QString& target);

    void setViewport(QSize size);
    // Both say whether anything moved.
    bool setScroll(const Node& area, int offset);
    /// Scrolls every area around the node until it is in view. A section goes to the top.
    bool reveal(const Node& node);

signals:
    /// After load() or reset(): every node is new.
    void rebuilt();
    /// After any change, scrolling and rebuilt() included.
    void changed();
    /// A bridge request that acts on the page has begun.
    void requestStarted();
    /// One of its steps reached this element.
    void touched(const QString& id, bool ok);

private:
    enum class CheckboxChange { Checked, Unchecked, StartsUnchecked };

    /// Callers are given only constant nodes, so that every change goes through the page.
    Node& writable(const Node& node) { return node.id.isEmpty() ? *m_root : *m_nodes.value(node.id); }
    Node& addElement(Node& parent, const ElementSpec& element, const QString& id);
    Node& addRow(Node& list, const RowValues& values = {});
    void removeRow(Node& row);
    QString newCellId();
    int nextMoment();
    /// The field at a `list[n].field` address, shown or not; nullptr when there is none.
    const Node* cellAt(const QString& target) const;
    /// What an id in `shows` or `hides` means. A field of the same row comes before the rest of the page.
    Node& referredTo(const Node& from, const QString& id);
    void setHidden(Node& node, bool hidden);
    void applyCheckboxesIn(Node& from);
    void applyCheckbox(const Node& checkbox, CheckboxChange change);
    /// Brings the scope, the errors and the layout up to date, and tells the views.
    void refresh();

    Description m_description;
    std::unique_ptr<Node> m_root;
    Node* m_scope = nullptr;
    QHash<QString, Node*> m_nodes;
    QSize m_viewport = headlessViewport;
    QStringList m_addresses;
    QStringList m_pressed;
    int m_moment = 0;
    qint64 m_cellsMade = 0;
};

} // namespace drawbridge::page
