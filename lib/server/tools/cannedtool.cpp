#include "lib/server/tools/cannedtool.h"

#include "lib/base/json/placeholders.h"
#include "lib/model/workspace/texttemplate.h"
#include "lib/server/tools/claims.h"

namespace drawbridge::tools {
namespace {

Json cannedAnswer(const workspace::ToolSpec& spec)
{
    return spec.error ? Json(*spec.error) : spec.result;
}

Result<void> checkClaimsOf(const workspace::ToolSpec& spec, const std::optional<Customer>& customer)
{
    for (const workspace::TextTemplate& text : workspace::templatesIn(cannedAnswer(spec))) {
        for (const QString& name : text.namesOf(workspace::TextTemplate::Kind::Claim)) {
            if (const Result<QString> claim = claimOf(customer, name); !claim)
                return claim.error();
        }
    }
    return {};
}

engine::ToolResult cannedResult(const workspace::ToolSpec& spec, const Json& args,
                                const std::optional<Customer>& customer)
{
    if (const Result<void> hasClaims = checkClaimsOf(spec, customer); !hasClaims)
        return {false, hasClaims.error().message};
    const Placeholders placeholders = [&](const QString& name) -> std::optional<QString> {
        if (name.startsWith(u"user.") && customer)
            return customer->claims.value(name.section('.', 1));
        constexpr QStringView prefix = u"args.";
        if (!name.startsWith(prefix))
            return std::nullopt;
        const Json value = args.atPath(name.sliced(prefix.size()));
        return value.isNull() ? QString() : value.text();
    };
    const Result<Json> result = expandStrings(cannedAnswer(spec), placeholders);
    if (!result)
        return {false, result.error().message};
    return {!spec.error, result->isNull() ? QString() : result->text()};
}

} // namespace

engine::Tool cannedTool(const QString& name, const workspace::ToolSpec& spec, Clock& clock)
{
    const auto run = [spec, &clock](const Json& args, const engine::CallContext& context,
                                    const engine::Tool::Done& done) {
        if (!spec.delay)
            return done(cannedResult(spec, args, context.customer));
        const auto timer = std::make_shared<Timer>(clock);
        timer->start(*spec.delay, [result = cannedResult(spec, args, context.customer), done] { done(result); });
        QObject::connect(context.owner, &QObject::destroyed, [timer] { timer->stop(); });
    };
    const auto check = [spec](const Json&, const std::optional<Customer>& customer) {
        return checkClaimsOf(spec, customer);
    };
    return {name,
            engine::titleFor(name, spec.title, spec.description),
            spec.description,
            spec.inputSchema.value_or(Schema()),
            run,
            check};
}

} // namespace drawbridge::tools
