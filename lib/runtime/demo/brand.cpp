#include "lib/runtime/demo/brand.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace drawbridge::demo {
namespace {

struct BrandWords {
    Q_DECLARE_TR_FUNCTIONS(Brand)
};

Mismatch checkColor(const char* key, const QString& color)
{
    static const QRegularExpression sixDigits(QRegularExpression::anchoredPattern("#[0-9a-fA-F]{6}"));
    if (color.isEmpty() || sixDigits.match(color).hasMatch())
        return {};
    return DecodeError{{key}, BrandWords::tr("must be a colour in quotes, such as \"#c2410c\"")};
}

Mismatch checkName(const char* key, const LocalText& name)
{
    const auto isTooLong = [](const QString& text) { return text.size() > Brand::longestName; };
    if (!isTooLong(name.text) && std::ranges::none_of(name.byLanguage, isTooLong))
        return {};
    return DecodeError{{key}, BrandWords::tr("must have at most %1 characters").arg(Brand::longestName)};
}

} // namespace

Mismatch Brand::validate() const
{
    for (const Mismatch& mismatch : {checkColor("color", color), checkColor("background", background),
                                     checkName("visitor", visitorName), checkName("operator", operatorName)}) {
        if (mismatch)
            return mismatch;
    }
    return {};
}

} // namespace drawbridge::demo
