#pragma once

#include "lib/model/desk/requestview.h"
#include "ui/kit/surface.h"

namespace drawbridge::ui {

/// Who the visitor is, whether that can be relied on, and which page they wrote from.
class CustomerCard : public Surface
{
    Q_OBJECT

public:
    explicit CustomerCard(QWidget* parent = nullptr);

    /// Without a customer it is empty and hidden.
    void present(const std::optional<operators::CustomerView>& customer);
};

} // namespace drawbridge::ui
