#include "lib/server/tools/cannedtool.h"

#include "lib/base/json/placeholders.h"

namespace drawbridge::tools {
namespace {

engine::ToolResult cannedResult(const workspace::ToolSpec& spec, const Json& args)
{
    const Placeholders placeholders = [&](const QString& name) -> std::optional<QString> {
        constexpr QStringView prefix = u"args.";
        if (!name.startsWith(prefix))
            return std::nullopt;
        const Json value = args.atPath(name.sliced(prefix.size()));
        return value.isNull() ? QString() : value.text();
    };
    const Result<Json> result = expandStrings(spec.error ? Json(*spec.error) : spec.result, placeholders);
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
            return done(cannedResult(spec, args));
        const auto timer = std::make_shared<Timer>(clock);
        timer->start(*spec.delay, [result = cannedResult(spec, args), done] { done(result); });
        QObject::connect(context.owner, &QObject::destroyed, [timer] { timer->stop(); });
    };
    return {name, engine::titleFor(name, spec.title, spec.description), spec.description,
            spec.inputSchema.value_or(Schema()), run};
}

} // namespace drawbridge::tools
