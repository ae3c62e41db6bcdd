#pragma once

// The commands and events of the DevTools domain "Page".

#include "lib/client/browser/devtools.h"

namespace drawbridge::browser::cdp {

struct EnablePage : NoFields {
    static constexpr auto method = "Page.enable";
    using Reply = NoFields;
};

struct Navigate {
    static constexpr auto method = "Page.navigate";
    struct Reply {
        /// Empty when the tab stays in its document.
        QString loaderId;
        QString errorText;

        static void describe(auto& self, auto& field)
        {
            field.always("loaderId", self.loaderId);
            field.always("errorText", self.errorText);
        }
    };

    QString url;

    static void describe(auto& self, auto& field) { field.always("url", self.url); }
};

struct Reload : NoFields {
    static constexpr auto method = "Page.reload";
};

struct StopLoading : NoFields {
    static constexpr auto method = "Page.stopLoading";
    using Reply = NoFields;
};

struct HistoryEntry {
    int id = 0;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("url", self.url);
    }
};

struct GetHistory : NoFields {
    static constexpr auto method = "Page.getNavigationHistory";
    struct Reply {
        int currentIndex = 0;
        QList<HistoryEntry> entries;

        static void describe(auto& self, auto& field)
        {
            field.always("currentIndex", self.currentIndex);
            field.always("entries", self.entries);
        }
    };
};

struct GoToHistoryEntry {
    static constexpr auto method = "Page.navigateToHistoryEntry";
    int entryId = 0;

    static void describe(auto& self, auto& field) { field.always("entryId", self.entryId); }
};

struct NavigationRequested {
    static constexpr auto method = "Page.frameRequestedNavigation";
    QString frameId;
    QString disposition;

    static void describe(auto& self, auto& field)
    {
        field.always("frameId", self.frameId);
        field.always("disposition", self.disposition);
    }
};

struct StartedLoading {
    static constexpr auto method = "Page.frameStartedLoading";
    QString frameId;

    static void describe(auto& self, auto& field) { field.always("frameId", self.frameId); }
};

struct StoppedLoading {
    static constexpr auto method = "Page.frameStoppedLoading";
    QString frameId;

    static void describe(auto& self, auto& field) { field.always("frameId", self.frameId); }
};

struct DocumentFrame {
    QString id;
    QString url;
    QString urlFragment;
    QString unreachableUrl;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("url", self.url);
        field.always("urlFragment", self.urlFragment);
        field.always("unreachableUrl", self.unreachableUrl);
    }
};

struct FrameNavigated {
    static constexpr auto method = "Page.frameNavigated";
    DocumentFrame frame;

    static void describe(auto& self, auto& field) { field.always("frame", self.frame); }
};

struct NavigatedWithinDocument {
    static constexpr auto method = "Page.navigatedWithinDocument";
    QString frameId;
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("frameId", self.frameId);
        field.always("url", self.url);
    }
};

struct AddScript {
    static constexpr auto method = "Page.addScriptToEvaluateOnNewDocument";
    QString source;
    QString worldName;

    static void describe(auto& self, auto& field)
    {
        field.always("source", self.source);
        field.always("worldName", self.worldName);
    }
};

enum class DialogType { Alert, Confirm, Prompt, BeforeUnload };
constexpr auto enumNames(DialogType)
{
    using enum DialogType;
    return std::to_array<Name<DialogType>>(
        {{Alert, "alert"}, {Confirm, "confirm"}, {Prompt, "prompt"}, {BeforeUnload, "beforeunload"}});
}

struct DialogOpening {
    static constexpr auto method = "Page.javascriptDialogOpening";
    DialogType type = DialogType::Confirm;
    QString message;
    QString defaultPrompt;

    static void describe(auto& self, auto& field)
    {
        field.always("type", self.type);
        field.always("message", self.message);
        field.always("defaultPrompt", self.defaultPrompt);
    }
};

struct DialogClosed : NoFields {
    static constexpr auto method = "Page.javascriptDialogClosed";
};

struct HandleDialog {
    static constexpr auto method = "Page.handleJavaScriptDialog";
    bool accept = false;
    QString promptText;

    static void describe(auto& self, auto& field)
    {
        field.always("accept", self.accept);
        field.always("promptText", self.promptText);
    }
};

struct WindowOpen {
    static constexpr auto method = "Page.windowOpen";
    QString url;

    static void describe(auto& self, auto& field) { field.always("url", self.url); }
};

struct InterceptFileChooser {
    static constexpr auto method = "Page.setInterceptFileChooserDialog";
    bool enabled = true;

    static void describe(auto& self, auto& field) { field.always("enabled", self.enabled); }
};

struct FileChooserOpened : NoFields {
    static constexpr auto method = "Page.fileChooserOpened";
};

struct StartScreencast {
    static constexpr auto method = "Page.startScreencast";
    QString format;
    int quality = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("format", self.format);
        field.always("quality", self.quality);
    }
};

struct StopScreencast : NoFields {
    static constexpr auto method = "Page.stopScreencast";
};

/// In CSS pixels.
struct FrameSize {
    double deviceWidth = 0;
    double deviceHeight = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("deviceWidth", self.deviceWidth);
        field.always("deviceHeight", self.deviceHeight);
    }
};

struct ScreencastFrame {
    static constexpr auto method = "Page.screencastFrame";
    QString data;
    FrameSize metadata;
    int sessionId = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("data", self.data);
        field.always("metadata", self.metadata);
        field.always("sessionId", self.sessionId);
    }
};

struct AcknowledgeFrame {
    static constexpr auto method = "Page.screencastFrameAck";
    int sessionId = 0;

    static void describe(auto& self, auto& field) { field.always("sessionId", self.sessionId); }
};

} // namespace drawbridge::browser::cdp
