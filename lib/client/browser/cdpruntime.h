#pragma once

// The commands and events of the DevTools domain "Runtime".

#include "lib/client/browser/devtools.h"

namespace drawbridge::browser::cdp {

struct EnableRuntime : NoFields {
    static constexpr auto method = "Runtime.enable";
};

struct AddBinding {
    static constexpr auto method = "Runtime.addBinding";
    QString name;
    QString executionContextName;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.always("executionContextName", self.executionContextName);
    }
};

struct BindingCalled {
    static constexpr auto method = "Runtime.bindingCalled";
    QString name;
    QString payload;
    int executionContextId = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.always("payload", self.payload);
        field.always("executionContextId", self.executionContextId);
    }
};

struct ContextOrigin {
    QString frameId;

    static void describe(auto& self, auto& field) { field.always("frameId", self.frameId); }
};

struct Context {
    int id = 0;
    QString uniqueId;
    QString name;
    ContextOrigin auxData;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("uniqueId", self.uniqueId);
        field.always("name", self.name);
        field.always("auxData", self.auxData);
    }
};

struct ContextCreated {
    static constexpr auto method = "Runtime.executionContextCreated";
    Context context;

    static void describe(auto& self, auto& field) { field.always("context", self.context); }
};

struct Evaluate {
    static constexpr auto method = "Runtime.evaluate";
    using Reply = NoFields;
    QString expression;
    int contextId = 0;
    QString uniqueContextId;

    static void describe(auto& self, auto& field)
    {
        field.always("expression", self.expression);
        field.optional("contextId", self.contextId);
        field.optional("uniqueContextId", self.uniqueContextId);
    }
};

} // namespace drawbridge::browser::cdp
