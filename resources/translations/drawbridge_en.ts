<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>HiddenText</name>
    <message numerus="yes">
        <source>Contains %n invisible characters.</source>
        <translation>
            <numerusform>Contains %n invisible character.</numerusform>
            <numerusform>Contains %n invisible characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>It needs the approval of %n different people.</source>
        <translation>
            <numerusform>It needs the approval of %n person.</numerusform>
            <numerusform>It needs the approval of %n different people.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Summaries</name>
    <message numerus="yes">
        <source>%n elements</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in view</source>
        <translation>
            <numerusform>%n in view</numerusform>
            <numerusform>%n in view</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n steps: %1</source>
        <translation>
            <numerusform>%n step: %1</numerusform>
            <numerusform>%n steps: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n results</source>
        <translation>
            <numerusform>%n result</numerusform>
            <numerusform>%n results</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n steps ok</source>
        <translation>
            <numerusform>%1 of %n step ok</numerusform>
            <numerusform>%1 of %n steps ok</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sources</source>
        <translation>
            <numerusform>%n source</numerusform>
            <numerusform>%n sources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SelectableText</name>
    <message numerus="yes">
        <source>… %Ln more character(s) are in the trace.</source>
        <translation>
            <numerusform>… %Ln more character is in the trace.</numerusform>
            <numerusform>… %Ln more characters are in the trace.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceStatus</name>
    <message numerus="yes">
        <source>connections</source>
        <translation>
            <numerusform>connection</numerusform>
            <numerusform>connections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>frames</source>
        <translation>
            <numerusform>frame</numerusform>
            <numerusform>frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln late replies</source>
        <translation>
            <numerusform>%Ln late reply</numerusform>
            <numerusform>%Ln late replies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
</context>
</TS>
