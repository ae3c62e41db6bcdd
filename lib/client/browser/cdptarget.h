#pragma once

// The DevTools commands and events that open, size and lose a tab.

#include "lib/client/browser/devtools.h"

namespace drawbridge::browser::cdp {

struct CreateTarget {
    static constexpr auto method = "Target.createTarget";
    struct Reply {
        QString targetId;

        static void describe(auto& self, auto& field) { field.always("targetId", self.targetId); }
    };

    QString url;

    static void describe(auto& self, auto& field) { field.always("url", self.url); }
};

struct AttachToTarget {
    static constexpr auto method = "Target.attachToTarget";
    struct Reply {
        QString sessionId;

        static void describe(auto& self, auto& field) { field.always("sessionId", self.sessionId); }
    };

    QString targetId;
    bool flatten = true;

    static void describe(auto& self, auto& field)
    {
        field.always("targetId", self.targetId);
        field.always("flatten", self.flatten);
    }
};

struct CloseTarget {
    static constexpr auto method = "Target.closeTarget";
    QString targetId;

    static void describe(auto& self, auto& field) { field.always("targetId", self.targetId); }
};

struct DiscoverTargets {
    static constexpr auto method = "Target.setDiscoverTargets";
    bool discover = true;

    static void describe(auto& self, auto& field) { field.always("discover", self.discover); }
};

struct TargetInfo {
    QString targetId;
    QString type;

    static void describe(auto& self, auto& field)
    {
        field.always("targetId", self.targetId);
        field.always("type", self.type);
    }
};

struct TargetCreated {
    static constexpr auto method = "Target.targetCreated";
    TargetInfo targetInfo;

    static void describe(auto& self, auto& field) { field.always("targetInfo", self.targetInfo); }
};

struct DetachedFromTarget {
    static constexpr auto method = "Target.detachedFromTarget";
    QString targetId;

    static void describe(auto& self, auto& field) { field.always("targetId", self.targetId); }
};

struct TargetCrashed : NoFields {
    static constexpr auto method = "Inspector.targetCrashed";
};

struct SetDeviceMetrics {
    static constexpr auto method = "Emulation.setDeviceMetricsOverride";
    int width = 0;
    int height = 0;
    double deviceScaleFactor = 0;
    bool mobile = false;

    static void describe(auto& self, auto& field)
    {
        field.always("width", self.width);
        field.always("height", self.height);
        field.always("deviceScaleFactor", self.deviceScaleFactor);
        field.always("mobile", self.mobile);
    }
};

struct EmulateFocus {
    static constexpr auto method = "Emulation.setFocusEmulationEnabled";
    bool enabled = true;

    static void describe(auto& self, auto& field) { field.always("enabled", self.enabled); }
};

struct SetDownloadBehavior {
    static constexpr auto method = "Browser.setDownloadBehavior";
    QString behavior;
    bool eventsEnabled = true;

    static void describe(auto& self, auto& field)
    {
        field.always("behavior", self.behavior);
        field.always("eventsEnabled", self.eventsEnabled);
    }
};

struct DownloadWillBegin {
    static constexpr auto method = "Browser.downloadWillBegin";
    QString suggestedFilename;

    static void describe(auto& self, auto& field) { field.always("suggestedFilename", self.suggestedFilename); }
};

} // namespace drawbridge::browser::cdp
